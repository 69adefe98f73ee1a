package msg

// These are the messages that both the shell and several games have a use for.

// Points is a score with its unit.
func Points(count int) Message { return Plural("points", "{count} point", "{count} points", count) }

// Lives is a number of lives.
func Lives(count int) Message { return Plural("lives", "{count} life", "{count} lives", count) }

// Gems is a number of gems.
func Gems(count int) Message { return Plural("gems", "{count} gem", "{count} gems", count) }

// Score names a score for a screen reader.
func Score(points int) Message { return New("score", "Score {points}", points) }

// Percent is a number out of a hundred.
func Percent(number int) Message { return New("percent", "{number}%", number) }
