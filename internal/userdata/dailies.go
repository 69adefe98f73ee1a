package userdata

import (
	"strconv"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

const (
	// unrankedDailyPrefix starts the pref that holds the score of an attempt that ended on no board, as a loss
	// may. The game's id, a dot and the date follow it.
	unrankedDailyPrefix = "unranked-daily."
	// oldStreakSuffix ends the pref in which release 0.1.0 kept a game's streak, as its last date and its length.
	oldStreakSuffix = store.DatedKey + "streak"
)

// Dailies holds a profile's finished daily challenges, by day and then by the game's id.
type Dailies map[run.Day]map[string]Daily

// Daily is an attempt that counted, and was played to its end.
type Daily struct {
	// Board is "" if the attempt is on none.
	Board run.Board
	Score int
}

// Dailies returns those of the playing profile. The caller must not change them. They follow from its bests and
// prefs, which are in memory, so no finished run is read.
func (d *Data) Dailies() Dailies {
	dailies, isKnown := d.dailies[d.current]
	if !isKnown {
		dailies = d.gatherDailies(d.current)
		d.dailies[d.current] = dailies
	}
	return dailies
}

func (d *Data) gatherDailies(profile identity.ID) Dailies {
	all := Dailies{}
	for pref, value := range d.prefs {
		if pref.profile == profile {
			all.addUnranked(pref.key, value)
			all.addOldStreak(pref.key, value)
		}
	}
	for best, score := range d.bests {
		day, isDaily := best.key.Day()
		if isDaily && best.profile == profile {
			gameID, _, _ := best.key.Parts()
			all.add(day, gameID, Daily{Board: best.key, Score: score})
		}
	}
	return all
}

// noteDaily must be called for each run that is finished.
func (d *Data) noteDaily(played run.Header, result store.Result) {
	clear(d.dailies)
	if played.Origin == run.Daily && result.Board == "" {
		day, _ := played.Day()
		d.SetPrefOf(played.Player, unrankedDailyPrefix+played.Game+"."+day.String(), strconv.Itoa(result.Score))
	}
}

// addUnranked passes over any pref but those that noteDaily writes.
func (all Dailies) addUnranked(key, value string) {
	name, isUnranked := strings.CutPrefix(key, unrankedDailyPrefix)
	if !isUnranked {
		return
	}
	gameID, date, _ := strings.Cut(name, ".")
	day, err := run.ParseDay(date)
	if err == nil {
		score, _ := strconv.Atoi(value)
		all.add(day, gameID, Daily{Score: score})
	}
}

// addOldStreak passes over any pref but a streak of release 0.1.0, which is all that tells of its lost attempts.
func (all Dailies) addOldStreak(key, value string) {
	const longest = 3660 // An import may claim any length.
	gameID, isStreak := strings.CutSuffix(key, oldStreakSuffix)
	if !isStreak {
		return
	}
	date, length, _ := strings.Cut(value, " ")
	last, err := run.ParseDay(date)
	if err != nil {
		return
	}
	days, _ := strconv.Atoi(length)
	for ago := range run.Day(min(days, longest)) {
		all.add(last-ago, gameID, Daily{})
	}
}

// add keeps one attempt for each game and day. Two devices may each have made one, in different languages. An
// attempt on a board is then preferred, and after that the higher score.
func (all Dailies) add(day run.Day, gameID string, daily Daily) {
	if all[day] == nil {
		all[day] = map[string]Daily{}
	}
	other := all[day][gameID]
	isFirstRanked := daily.Board != "" && other.Board == ""
	if isFirstRanked || daily.Score >= other.Score {
		all[day][gameID] = daily
	}
}

// Streak counts the days in a row on which any challenge was finished. It runs up to today, or up to
// yesterday while today has none.
func (all Dailies) Streak(today run.Day) int {
	last := today
	if len(all[today]) == 0 {
		last--
	}
	first := last
	for len(all[first]) > 0 {
		first--
	}
	return int(last - first)
}
