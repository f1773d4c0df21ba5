"""What the rules note. Each kind has a row in text/narration.py, which names its numbers."""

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


class Crime(IntEnum):
    DEFIANCE = 0
    GUNFIRE = 1
    THEFT = 2
    NAMED = 3
