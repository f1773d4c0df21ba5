"""Lessons, which are played at tables of their own."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Path, Response

from gunslick.core.wording import unknown
from gunslick.server import founding, lessons
from gunslick.server.context import AtTable, MaybeKnown, Shared, Working
from gunslick.server.jobs import tables as jobs
from gunslick.server.refused import Refused
from gunslick.server.responses import answer
from gunslick.server.schema.tables import Course, Created, LessonBill, Teaching
from gunslick.server.seating import HUMAN, Seating
from gunslick.server.work.job import PLAY

router = APIRouter(prefix="/api", tags=["Lessons"])

PLAYS_ON = "deputy"  # for the rivals, once the lesson has no more to say


@router.get("/lessons", response_model=Course)
async def list_the_lessons() -> Response:
    """In the order in which they are best taken."""
    return answer(Course(lessons=[_bill(lesson) for lesson in lessons.shipped().values()]))


@router.post("/lessons/{name}", response_model=Created)
async def begin_a_lesson(
    name: Annotated[str, Path(max_length=100)], shared: Shared, work: Working, me: MaybeKnown
) -> Response:
    """A new table, which takes only the moves that the lesson asks for."""
    if not (lesson := lessons.shipped().get(name)):
        raise Refused(HTTPStatus.NOT_FOUND, unknown("lesson", name, lessons.shipped()))
    founding.admit(shared, me, work.address)
    opened = await work(jobs.open_new, lesson.game, lesson.options, lesson.opening, lane=PLAY)
    parcel = shared.lobby.unpack(opened)
    wishes = dict.fromkeys(parcel.game.seats, PLAYS_ON) | {lesson.seat: HUMAN}
    seating, *_ = arranged = Seating.arrange(parcel.game, parcel.game.seats, wishes, {})
    seating.lesson, seating.coach.hints = name, False
    return answer(await founding.found(shared, (opened, parcel), arranged, me, work.address))


@router.get("/tables/{table_id}/lesson", response_model=Teaching)
async def follow_the_lesson(visit: AtTable) -> Response:
    """What it has to `say` now; null if the game has gone another way. 404 at other tables."""
    table, course = visit.table, lessons.shipped()
    if not (lesson := course.get(table.seating.lesson or "")):
        raise Refused(HTTPStatus.NOT_FOUND, "This table is no lesson")
    made, step = lesson.steps_made(table.timeline.moves), table.lesson_step
    following = next((each for each in course.values() if each.number > lesson.number), None)
    teaching: Teaching = {
        **_bill(lesson),
        "made": made,
        "steps": len(lesson.steps),
        "say": step.say if step else None if made is None else lesson.closing,
        "press": list(step.press) if step else [],
        "tap": step.tap if step else None,
        "event": None,
        "next": _bill(following) if following else None,
    }
    if step and table.offers_a_choice(visit.caller.seat):
        game, state = table.timeline.game, table.timeline.state
        teaching["event"] = await visit.work(jobs.foresee, game, state, step.move, lane=PLAY)
    return answer(teaching)


def _bill(lesson: lessons.Lesson) -> LessonBill:
    return {"name": lesson.name, "game": lesson.game, "title": lesson.title, "about": lesson.about}
