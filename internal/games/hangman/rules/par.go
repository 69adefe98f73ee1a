package rules

import "pocketarcade/internal/sim"

// Par returns the scores of three wins: with one miss left, and with two and with one more miss than evil
// can force on a perfect player. The options must be those of a daily challenge, which allow for all three.
func Par(options sim.Settings) (bronze, silver, gold int) {
	s := SettingsOf(options)
	list := ShippedIn(options.Language())
	forced := list.values[s.Length]
	return latest.score(list, s, s.Misses-1), latest.score(list, s, forced+2), latest.score(list, s, forced+1)
}
