package run

import (
	"fmt"
	"strconv"
	"strings"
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

// ParseDay reads what String writes. It does without [time.Parse], which is large for a browser to download.
func ParseDay(text string) (Day, error) {
	year, rest, _ := strings.Cut(text, "-")
	month, date, _ := strings.Cut(rest, "-")
	day := DayOf(time.Date(numberIn(year), time.Month(numberIn(month)), numberIn(date), 0, 0, 0, 0, time.UTC))
	// Anything that is not a date, such as the 30th of February, comes back written differently.
	if day < 0 || day > lastDay || day.String() != text {
		return 0, msg.Error("run.bad-day", "a day is written like 2030-01-31, not {text}", fmt.Sprintf("%.32q", text))
	}
	return day, nil
}

// numberIn returns 0 for text that is not a number.
func numberIn(text string) int {
	number, _ := strconv.Atoi(text)
	return number
}

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }
