package run_test

import (
	"bytes"
	"errors"
	"testing"

	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

func TestAnInputForASeatThatTheRunLacksIsRefused(t *testing.T) {
	session := start(t, run.Header{})
	before := session.Run().Encode()
	err := session.Apply(sim.Input{Seat: 1})
	if !errors.Is(err, run.ErrNoSuchSeat) {
		t.Errorf("applying it gave %v", err)
	}
	if session.Status().Score != 0 || !bytes.Equal(session.Run().Encode(), before) {
		t.Error("it was played or recorded")
	}

	recorded := sample(t)
	recorded.Moves[1].Input.Seat = 1
	_, err = run.Resume(counting, recorded)
	if !errors.Is(err, run.ErrNoSuchSeat) {
		t.Errorf("replaying it gave %v", err)
	}
}
