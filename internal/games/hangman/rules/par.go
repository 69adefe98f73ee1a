package rules

// Par returns the scores of three wins: with one miss left, and with two and with one more miss than evil
// can force on a perfect player. The settings must be those of a daily challenge, which allow for all three.
func Par(s Settings) (bronze, silver, gold int) {
	forced := latest.shipped.value(s.Length)
	return latest.score(s, s.Misses-1), latest.score(s, forced+2), latest.score(s, forced+1)
}
