package userdata

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

func attemptKey(gameID string) string { return gameID + store.DatedKey + "attempt" }
func streakKey(gameID string) string  { return gameID + store.DatedKey + "streak" }

// Today returns the UTC day.
func (d *Data) Today() run.Day { return run.DayOf(d.Now()) }

// setAlarm sees that Written is called at midnight, so that a screen which nobody is touching
// shows the new day. It rings each minute until then, as a timer stands still while a device sleeps.
func (d *Data) setAlarm() {
	if d.alarm != nil && !d.alarmRung.Swap(false) {
		return
	}
	now := d.Now()
	untilMidnight := (run.DayOf(now) + 1).Start().Sub(now)
	d.alarm = time.AfterFunc(min(untilMidnight, time.Minute), func() {
		d.alarmRung.Store(true)
		d.config.Written()
	})
}

// Counts reports whether the playing profile's next attempt at a day's challenge
// would: it is that day, and they have made none.
func (d *Data) Counts(gameID string, day run.Day) bool {
	return day == d.Today() && d.Pref(attemptKey(gameID)) != day.String()
}

// Attempt returns the header of the playing profile's next run on a course. If that
// counts for a daily challenge, it is the last that will.
func (d *Data) Attempt(rules game.Rules, course run.Header) run.Header {
	fresh := d.FreshHeader()
	header := course.Rematch(fresh.Player, fresh.Nonce)
	day, isDaily := header.Day()
	if isDaily && header.Rules == rules.Current().Version && d.Counts(rules.ID(), day) {
		header.Origin = run.Daily
		header.Nonce = 0
		d.SetPref(attemptKey(rules.ID()), day.String())
	}
	return header
}

// Streak returns on how many days in a row, up to today or yesterday, the playing
// profile has finished a game's challenge.
func (d *Data) Streak(gameID string) int {
	last, days := parseStreak(d.Pref(streakKey(gameID)))
	if last >= d.Today()-1 {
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
func (d *Data) extendStreak(finished run.Header) {
	day, _ := finished.Day()
	last, days := parseStreak(d.PrefOf(finished.Player, streakKey(finished.Game)))
	if day <= last || day < d.Today()-1 {
		return
	}
	if day > last+1 {
		days = 0
	}
	d.SetPrefOf(finished.Player, streakKey(finished.Game), fmt.Sprint(day, " ", days+1))
}
