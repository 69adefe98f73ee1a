package msg

import (
	"strconv"
	"time"
)

// Month names the month of a moment, as in "Jan 2030".
func Month(t time.Time) Message {
	return New("date.month", "{month} {year}", months[t.Month()-1], strconv.Itoa(t.Year()))
}

// Weekday is the short name of one, as in "Mon".
func Weekday(day time.Weekday) Message { return weekdays[day] }
