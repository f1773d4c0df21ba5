"""What the rules note, with the numbers that follow each kind."""

from enum import IntEnum


class Event(IntEnum):
    # What lies between these two is told to the man's own side alone.
    SECRET = 0  # man, whether he is only now hiding
    END_SECRET = 1
    HIDE = 2  # man, point
    READY = 3  # man
    FIRST_DECK = 4  # gang
    BOUND = 5  # its number
    CARD = 6  # gang whose deck it is, card
    STAYS_DOWN = 7  # man, cards still to pass
    LEG = 8  # from, to: the legs of a path come before its MOVE, DRAG or RIDE
    MOVE = 9  # man, length
    DRAG = 10  # man, length
    RIDE = 11  # man, length, horse, whether it carries the sack
    DRAW = 12  # man
    HOLSTER = 13  # man
    RELOAD = 14  # man
    PRONE = 15  # man
    STAND = 16  # man
    MOUNT = 17  # man, horse
    DISMOUNT = 18  # man, horse
    SLING = 19  # man, horse
    UNSLING = 20  # man, horse
    YELL = 21  # man, the man named, whether the law hears it
    SEIZE = 22  # man
    WAIT = 23  # man
    FIRE = 24  # man, target, rounds, percent
    HIT = 25  # man, target, roll, percent
    MISS = 26  # man, target, roll, percent
    DEAFENED = 27  # man
    DOWN = 28  # man, die, total, cards
    KILLED = 29  # man, die, total
    REVEALED = 30  # man, point
    WARNED = 31  # man, lawman, ordinance
    WANTED = 32  # man, crime
    DANDER = 33  # man
    END = 34  # winning side or NONE, ending
    POSSE = 35  # the lawman killed, the bound at whose end it comes


class Crime(IntEnum):
    DEFIANCE = 0
    GUNFIRE = 1
    THEFT = 2
    NAMED = 3
