//go:build linux

// Package browser_test tests the page in real browsers: loading, input and working offline.
package browser_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
