"""What the rules note. Each kind has a row in text/sentences.py, which names its numbers."""

from enum import IntEnum


class Event(IntEnum):
    SECRET = 0
    END_SECRET = 1
    HIDE = 2
    READY = 3
    FIRST_DECK = 4
    BOUND = 5
    CARD = 6
    STAYS_DOWN = 7
    LEG = 8
    MOVE = 9
    DRAG = 10
    RIDE = 11
    DRAW = 12
    HOLSTER = 13
    RELOAD = 14
    PRONE = 15
    STAND = 16
    MOUNT = 17
    DISMOUNT = 18
    SLING = 19
    UNSLING = 20
    YELL = 21
    SEIZE = 22
    WAIT = 23
    FIRE = 24
    HIT = 25
    MISS = 26
    DEAFENED = 27
    DOWN = 28
    KILLED = 29
    REVEALED = 30
    WARNED = 31
    WANTED = 32
    DANDER = 33
    END = 34
    POSSE = 35
    PLACE = 36
    ARRIVE = 37
    TAKE = 38
    DROP = 39
    BRING = 40
    SWITCH = 41
    STRIKE = 42
    AIM = 43
    SNAP = 44
    STEADY = 45
    BROKEN = 46
    FREE = 47
    ARREST = 48
    LEAVE = 49
    SCORE = 50
    UNOPPOSED = 51


class Crime(IntEnum):
    DEFIANCE = 0
    GUNFIRE = 1
    THEFT = 2
    NAMED = 3
    ASSAULT = 4


class Secret(IntEnum):
    STAYS_HIDDEN = 0
    HIDES = 1
    PLACED = 2
