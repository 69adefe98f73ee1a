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
			if leave, err = g.enter(player, 0); err != nil {
				t.Fatal(err)
			}
		}
		if _, err := g.enter(player, 0); !errors.Is(err, errBusy) {
			t.Fatalf("one too many for a player gave %v", err)
		}
	}
	if _, err := g.enter(99, 0); !errors.Is(err, errBusy) {
		t.Fatalf("one too many in all gave %v", err)
	}
	leave()
	if _, err := g.enter(99, 0); err != nil {
		t.Fatal(err)
	}
}

func TestReplaysWaitForAWorkerAndNoPlayerTakesThemAll(t *testing.T) {
	g := newGate()
	var done func()
	work := func(player int64, patience time.Duration) (err error) {
		ctx, cancel := context.WithTimeout(t.Context(), patience)
		defer cancel()
		_, _ = g.enter(player, 0)
		release, err := g.waitForWorker(ctx, player)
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

func TestLargeBodiesAreBoundedAndShutOutNoSmallOne(t *testing.T) {
	g := newGate()
	fill := func(player int64) (weight int64, leave func()) {
		for {
			left, err := g.enter(player, maxBody)
			if err != nil {
				return weight, leave
			}
			weight += maxBody
			leave = left
		}
	}
	first, leave := fill(1)
	second, _ := fill(2)
	if first != maxBytesPerPlayer || first+second != maxBytes {
		t.Fatalf("two players got in with %d and %d bytes", first, second)
	}
	if _, err := g.enter(3, 0); err != nil {
		t.Fatalf("a small body got %v", err)
	}
	leave()
	if third, _ := fill(3); third != maxBody {
		t.Fatalf("one body left, and %d bytes got in", third)
	}
}
