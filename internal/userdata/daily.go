package library

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

func attemptKey(game string) string { return game + store.DatedKey + "attempt" }
func streakKey(game string) string  { return game + store.DatedKey + "streak" }

// Today returns the UTC day.
func (l *Library) Today() run.Day { return run.DayOf(l.Now()) }

// setAlarm sees that Written is called at midnight, so that a screen which nobody is touching
// shows the new day. It rings each minute until then, as a timer stands still while a device sleeps.
func (l *Library) setAlarm() {
	if l.alarm != nil && !l.alarmRung.Swap(false) {
		return
	}
	now := l.Now()
	untilMidnight := (run.DayOf(now) + 1).Start().Sub(now)
	l.alarm = time.AfterFunc(min(untilMidnight, time.Minute), func() {
		l.alarmRung.Store(true)
		l.config.Written()
	})
}

// Counts reports whether the playing profile's next attempt at a day's challenge
// would: it is that day, and they have made none.
func (l *Library) Counts(g *game.Game, day run.Day) bool {
	return day == l.Today() && l.Pref(attemptKey(g.ID())) != day.String()
}

// Attempt returns the header of the playing profile's next run on a course. If that
// counts for a daily challenge, it is the last that will.
func (l *Library) Attempt(g *game.Game, course run.Header) run.Header {
	fresh := l.FreshHeader()
	header := course.Rematch(fresh.Player, fresh.Nonce)
	if day, isDaily := header.Day(); isDaily && header.Rules == g.Rules().Version && l.Counts(g, day) {
		header.Origin, header.Nonce = run.Daily, 0
		l.SetPref(attemptKey(g.ID()), day.String())
	}
	return header
}

// Streak returns on how many days in a row, up to today or yesterday, the playing
// profile has finished a game's challenge.
func (l *Library) Streak(g *game.Game) int {
	if last, days := parseStreak(l.Pref(streakKey(g.ID()))); last >= l.Today()-1 {
		return days
	}
	return 0
}

func parseStreak(pref string) (last run.Day, days int) {
	date, count, _ := strings.Cut(pref, " ")
	last, _ = run.ParseDay(date) // with none, it is long ago
	days, _ = strconv.Atoi(count)
	return last, days
}

// extendStreak gives no credit for a run that was left for days and then finished.
func (l *Library) extendStreak(finished run.Header) {
	day, _ := finished.Day()
	last, days := parseStreak(l.PrefOf(finished.Player, streakKey(finished.Game)))
	if day <= last || day < l.Today()-1 {
		return
	}
	if day > last+1 {
		days = 0
	}
	l.SetPrefOf(finished.Player, streakKey(finished.Game), fmt.Sprint(day, " ", days+1))
}
