//go:build linux

// Package data_test tests that what a device stores outlives kills, damage and a move to another device.
package data_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
