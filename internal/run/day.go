package run

import (
	"fmt"
	"time"

	"pocketarcade/internal/msg"
)

const (
	secondsADay = 24 * 60 * 60
	lastDay     = 2_932_896 // the end of the year 9999
)

// Day is a UTC day, counted from the start of 1970.
type Day int

// DayOf returns the day of a moment.
func DayOf(t time.Time) Day { return Day(t.Unix() / secondsADay) }

// ParseDay reads what String writes.
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil || t.Unix() < 0 {
		return 0, msg.Error("run.bad-day", "a day is written like 2030-01-31, not {text}", fmt.Sprintf("%.32q", text))
	}
	return DayOf(t), nil
}

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }
