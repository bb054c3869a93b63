"""Every figure that the referee goes by, in milliseconds. docs/decisions.md gives the reasons."""

import math

NEVER = math.inf

PACE = 500  # a card stays on top at least this long
WAIT = 1200  # a waiting pile stays open to slaps
SHOW = 1000  # a taken pile stays on show, unless its winner leads sooner
SCOOP = 250  # from the collecting of a waiting pile to the soonest lead
TOO_SOON = 180  # a slap this soon after a lead was meant for the pile before
EXCUSED_AFTER_APPEARING = 1500
EXCUSED_AFTER_GOING = 250
BURST = 400  # slaps closer together than this are one burst...
SLAPS_IN_A_BURST = 2  # ...of which only a flinch and the real slap count
PENALTY_STOP = 800  # after a penalty no card lands, and no pile is collected
BOUNCE = 120  # a place press this soon after the last is the same press
GUESS = 100  # a slap sooner than this was no reaction to the card
FASTEST_RECORD = 200  # a slap sooner than this sets no record
NEEDS_BACKING = 350  # a slap sooner than this sets one only if another is nearly as quick...
BACKED_WITHIN = 10 / 9  # ...which is to take at most this many times as long
OPEN_AFTER_PAUSE = 1500  # a card that somebody sits out stays on top this long
LONGEST_COUNTED_WAIT = 1500  # the most that a wait between two moves costs the clock
HINT = 800  # with hints on, a pattern is named once it has lain this long
HINT_STAYS = 3000  # and then no automatic card covers it, and no pile is collected, for this long
AUTO_PLACE = 1400  # the wait before a card is placed for a player
HICCUP = 50  # a card that takes longer than this to be drawn has stalled...
LONG_STALL = 1000  # ...and a stall this long pauses the game

LONGEST_DELAY = 60_000  # the most that a pace or a handicap can be
SLOWEST_REPLAY = 0.01  # times the real speed
