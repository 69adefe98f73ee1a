package server

import (
	"context"
	"errors"
	"testing"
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

func TestReplaysWaitForAWorker(t *testing.T) {
	g := newGate()
	var done func()
	for range cap(g.workers) {
		done, _ = g.work(t.Context())
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.work(gone); !errors.Is(err, errBusy) {
		t.Fatalf("with every worker busy, got %v", err)
	}
	done()
	if _, err := g.work(t.Context()); err != nil {
		t.Fatal(err)
	}
}
