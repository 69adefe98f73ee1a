package server

import (
	"context"
	"errors"
	"testing"
	"time"
)

func TestOnePlayerCannotFillTheGate(t *testing.T) {
	g := newGate()
	var leave func()
	for player := range int64(maxSubmissions / maxPerPlayer) {
		for range maxPerPlayer {
			var err error
			if leave, err = g.enter(player); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := g.enter(player); !errors.Is(err, errBusy) {
			t.Fatalf("one too many for a player gave %v", err)
		}
	}
	if _, err := g.enter(99); !errors.Is(err, errBusy) {
		t.Fatalf("one too many in all gave %v", err)
	}
	leave()
	if _, err := g.enter(99); err != nil {
		t.Fatal(err)
	}
}

func TestReplaysWaitForAWorkerAndNoPlayerTakesThemAll(t *testing.T) {
	g := newGate()
	var done func()
	work := func(player int64, patience time.Duration) (err error) {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		_, _ = g.enter(player)
		release, err := g.work(ctx, player)
		if err == nil {
			done = release
		}
		return err
	}
	for player := range int64(2) {
		for range cap(g.workers) / 2 {
			if err := work(player, time.Minute); err != nil {
				t.Fatal(err)
			}
		}
		if err := work(player, time.Millisecond); !errors.Is(err, errBusy) {
			t.Fatalf("with half the workers theirs, a player got %v", err)
		}
	}
	if err := work(2, time.Millisecond); !errors.Is(err, errBusy) {
		t.Fatalf("with every worker busy, got %v", err)
	}
	if done(); work(2, time.Minute) != nil {
		t.Fatal("a worker that is free was not given out")
	}
}
