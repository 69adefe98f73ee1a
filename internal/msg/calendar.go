package msg

import (
	"strconv"
	"time"
)

// monthsAlone are the names of months when no day goes with them. Some languages have another form for that.
var monthsAlone = [...]Message{
	New("month.january", "January"),
	New("month.february", "February"),
	New("month.march", "March"),
	New("month.april", "April"),
	New("month.may", "May"),
	New("month.june", "June"),
	New("month.july", "July"),
	New("month.august", "August"),
	New("month.september", "September"),
	New("month.october", "October"),
	New("month.november", "November"),
	New("month.december", "December"),
}

// Month names the month of a moment, as in "January 2030".
func Month(t time.Time) Message {
	return New("date.month", "{month} {year}", monthsAlone[t.Month()-1], strconv.Itoa(t.Year()))
}

// Weekday is the short name of one, as in "Mon".
func Weekday(day time.Weekday) Message { return weekdays[day] }
