"""The reasons for which a move is refused. text/refusals.py has their words."""

from enum import IntEnum


class Refusal(IntEnum):
    NONE = 0
    NOT_NOW = 1
    # The set-up.
    NOT_YOURS = 2
    DOES_NOT_HIDE = 3
    ALREADY_HIDING = 4
    NOT_IN_A_HOUSE = 5
    GOLDS_HOUSE = 6
    STILL_TO_PLACE = 7
    # Paths.
    TOO_FAR = 8
    BLOCKED = 9
    # A man's posture and gun.
    MOUNTED = 10
    ON_FOOT = 11
    LYING = 12
    NOT_LYING = 13
    DRAWN = 14
    HOLSTERED = 15
    ALWAYS_READY = 16
    FULLY_LOADED = 17
    TOO_FEW_ROUNDS = 18
    # The man he names.
    OWN_SIDE = 19
    DEAD = 20
    HIDDEN = 21
    OUT_OF_SIGHT = 22
    NOT_WANTED = 23
    HOPELESS = 24
    NO_LAW_TO_TELL = 25
    NOT_A_SUSPECT = 26
    NOT_AT_THE_SACK = 27
    # Horses and the sack.
    HORSE_TAKEN = 28
    HORSE_OUT_OF_REACH = 29
    ALREADY_RIDDEN = 30
    SACK_OUT_OF_REACH = 31
    SACK_ON_A_HORSE = 32
    SACK_NOT_ON_IT = 33
    SACK_INDOORS = 34
    LAW_KEEPS_HANDS_OFF = 35
    NOT_A_LAWMAN = 36
    NO_SEIZING = 37
    # What a scenario turns on.
    NOT_IN_THIS_SCENE = 38
    NOT_TO_BE_PLACED = 39
    OUTSIDE_HIS_ZONE = 40
    HORSE_INDOORS = 41
    NOT_ARRIVED = 42
    CAPTIVE = 43
    OUT_OF_PLAY = 44
    NOT_A_CAPTIVE = 45
    MAN_OUT_OF_REACH = 46
    NO_WAY_OUT = 47
    ONLY_THE_LAW_ARRESTS = 48
    INNOCENT = 49
    RESISTS = 50
    UNARMED = 51
    NOT_A_GUN = 52
    NO_SUCH_WEAPON = 53
    TOO_LONG_A_VOLLEY = 54
    OUT_OF_RANGE = 55
    TOO_HEAVY = 56
    HANDS_FULL = 57
    HANDS_EMPTY = 58
    PIECE_GONE = 59
    PIECE_BORNE = 60
    PIECE_OUT_OF_REACH = 61
    CAPTIVES_HOUSE = 62
