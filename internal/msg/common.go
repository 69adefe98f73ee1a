package msg

import (
	"fmt"
	"strconv"
	"time"
)

// These are the messages that both the shell and several games have a use for.

var (
	join   = Storable(New("join", "{first} · {second}"))
	points = Storable(Plural("points", "{count} point", "{count} points"))
	lives  = Storable(Plural("lives", "{count} life", "{count} lives"))
	gems   = Storable(Plural("gems", "{count} gem", "{count} gems"))
)

// Points is a score with its unit.
func Points(count int) Message { return points.With(count) }

// Lives is a number of lives.
func Lives(count int) Message { return lives.With(count) }

// Gems is a number of gems.
func Gems(count int) Message { return gems.With(count) }

// Score names a score for a screen reader.
func Score(score int) Message { return New("score", "Score {points}", score) }

// Percent is a number out of a hundred.
func Percent(number int) Message { return New("percent", "{number}%", number) }

// Ordinal is a place, as in "2nd" and "1,013th".
func Ordinal(place int) Message {
	isTeen := place%100/10 == 1
	switch {
	case place == 1: // French has "1er" but "21e".
		return New("ordinal.first", "{number}st", place)
	case place%10 == 1 && !isTeen:
		return New("ordinal.twenty-first", "{number}st", place)
	case place%10 == 2 && !isTeen:
		return New("ordinal.second", "{number}nd", place)
	case place%10 == 3 && !isTeen:
		return New("ordinal.third", "{number}rd", place)
	default:
		return New("ordinal.other", "{number}th", place)
	}
}

// Duration writes a number of seconds, as in "2:05" and "1:02:05".
func Duration(seconds int) string {
	if seconds < 3600 {
		return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
}

// TimeOfDay writes a time on the 24-hour clock.
func TimeOfDay(t time.Time) string { return t.Format("15:04") }

// Date is a day in full, as in "Mon 2 Jan 2006".
func Date(t time.Time) Message {
	year := strconv.Itoa(t.Year()) // which takes no comma
	return New("date.full", "{weekday} {day} {month} {year}", weekdays[t.Weekday()], t.Day(), months[t.Month()-1], year)
}

// Moment is a recent time, as in "2 Jan, 15:04".
func Moment(t time.Time) Message {
	return New("date.moment", "{day} {month}, {time}", t.Day(), months[t.Month()-1], TimeOfDay(t))
}

// DateAndTime is a moment in any year, as in "2 Jan 2006, 15:04".
func DateAndTime(t time.Time) Message {
	year := strconv.Itoa(t.Year())
	return New("date.and-time", "{day} {month} {year}, {time}", t.Day(), months[t.Month()-1], year, TimeOfDay(t))
}

var weekdays = []Message{
	New("date.sunday", "Sun"),
	New("date.monday", "Mon"),
	New("date.tuesday", "Tue"),
	New("date.wednesday", "Wed"),
	New("date.thursday", "Thu"),
	New("date.friday", "Fri"),
	New("date.saturday", "Sat"),
}

var months = []Message{
	New("date.january", "Jan"),
	New("date.february", "Feb"),
	New("date.march", "Mar"),
	New("date.april", "Apr"),
	New("date.may", "May"),
	New("date.june", "Jun"),
	New("date.july", "Jul"),
	New("date.august", "Aug"),
	New("date.september", "Sep"),
	New("date.october", "Oct"),
	New("date.november", "Nov"),
	New("date.december", "Dec"),
}
