package rooms

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/app/shell"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/room"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
	"pocketarcade/internal/store"
)

// These prefs are what a device remembers of the profile's latest room. Each is the room's code and some
// fields, with tabs between them.
const (
	// runKey has the round's number, the time of the last move, the run's file, and the times of its turns.
	runKey = store.LocalPrefix + "room-run"
	// missedKey has the words and sums that were missed.
	missedKey = store.LocalPrefix + "room-missed"
)

// lateLimit is how old a run of the round before may be, and still be sent.
const lateLimit = 2 * time.Minute

func remember(env shell.Env, key, code string, fields ...string) {
	env.Data.SetPref(key, code+"\t"+strings.Join(fields, "\t"))
}

// recall returns nothing that was remembered of another room.
func recall(env shell.Env, key, code string) []string {
	fields := strings.Split(env.Data.Pref(key), "\t")
	if fields[0] != code {
		return nil
	}
	return fields[1:]
}

// remember keeps the run on the device, so that a reload neither loses what the server has yet to
// hear of, nor takes back a miss.
func (t *turn) remember() {
	file := base64.StdEncoding.EncodeToString(t.runOf(t.played).Encode())
	fields := []string{strconv.Itoa(t.Number), formatMoment(t.played.At), file}
	for _, made := range t.played.Times {
		fields = append(fields, formatMoment(made))
	}
	remember(t.env, runKey, t.link.Code(), fields...)
}

func formatMoment(moment room.Moment) string { return strconv.FormatInt(int64(moment), 10) }

// parseMoment returns 0 for a text that is damaged.
func parseMoment(text string) room.Moment {
	millis, _ := strconv.ParseInt(text, 10, 64)
	return room.Moment(millis)
}

// recall takes up the run that the device has kept, and has it sent again.
func (t *turn) recall() {
	fields := recall(t.env, runKey, t.link.Code())
	if len(fields) < 3 {
		return
	}
	// A pref that is damaged fits no round.
	number, _ := strconv.Atoi(fields[0])
	file, _ := base64.StdEncoding.DecodeString(fields[2])
	decoded, err := run.Decode(file)
	if err != nil {
		return
	}
	kept := live.Run{Round: number, Moves: decoded.Moves, Ticks: decoded.Ticks, At: parseMoment(fields[1])}
	for _, made := range fields[3:] {
		kept.Times = append(kept.Times, parseMoment(made))
	}
	isRecent := t.screen.now-kept.At < room.Moment(lateLimit.Milliseconds())
	isFirstSight := t.screen.turn == nil
	switch {
	case number == t.Number && decoded.ChosenSeed == t.Seed:
		t.played = kept
		t.link.Play(kept)
	case number == t.Number-1 && isRecent && isFirstSight:
		t.link.Play(kept)
	}
}

func (t *turn) noteMissed(state sim.State) {
	questions := t.env.Game.Rules.Room.Questions
	if questions == nil {
		return
	}
	missed := recall(t.env, missedKey, t.link.Code())
	for _, question := range questions(state) {
		if question.Missed && !slices.Contains(missed, question.Text) {
			missed = append(missed, question.Text)
			remember(t.env, missedKey, t.link.Code(), missed...)
		}
	}
}
