//go:build linux

// Package desktop_test tests the real window and its sound.
package desktop_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
