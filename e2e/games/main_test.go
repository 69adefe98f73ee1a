//go:build linux

// Package games_test tests each game by playing it, in the window and in Chromium.
package games_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
