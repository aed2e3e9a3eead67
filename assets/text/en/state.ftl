state-standing = standing
state-unconscious = unconscious
state-dying = dying
state-dead = dead
state-subdued = subdued
state-weary = weary
state-wounded = wounded
state-gone = off the field
