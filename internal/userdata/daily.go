package userdata

import (
	"time"

	"pocketarcade/internal/game"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

func attemptKey(gameID string) string { return gameID + store.DatedKey + "attempt" }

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
// would: it is that day, and they have made none. A mode has no challenge, whatever a link may say.
func (d *Data) Counts(gameID string, day run.Day) bool {
	_, mode := game.SplitID(gameID)
	return mode == "" && day == d.Today() && d.Pref(attemptKey(gameID)) != day.String()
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
