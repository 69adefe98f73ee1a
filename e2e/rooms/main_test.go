//go:build linux

// Package rooms_test tests live rooms with several browsers.
package rooms_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
