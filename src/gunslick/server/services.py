"""What every table uses."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from gunslick.core.own_bots import OwnBot
from gunslick.server.limits import Limits
from gunslick.server.refused import Refused
from gunslick.server.store import summaries
from gunslick.server.store.tables import Store
from gunslick.server.uptime import Uptime
from gunslick.server.warming import Warming
from gunslick.server.work.pool import Pool


@dataclass(frozen=True)
class Services:
    limits: Limits
    store: Store
    warming: Warming
    pool: Pool
    uptime: Uptime
    own_bots: Mapping[str, OwnBot]  # by name
    # The tables that are ahead of their summaries, and since when: see clerk.py.
    changed: dict[Any, float] = field(default_factory=dict)

    def own_bots_for(self, game: str) -> list[str]:
        return [name for name, bot in self.own_bots.items() if bot.game in (None, game)]

    def check_the_quota(self, address: str) -> None:
        if summaries.usage_of(self.store.reader, address) >= (most := self.limits.stored_bytes):
            raise Refused(
                HTTPStatus.INSUFFICIENT_STORAGE,
                f"The tables made from one address may take {most / 1e6:,g} MB, and that is used "
                "up; delete an old one",
            )
