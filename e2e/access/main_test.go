//go:build linux

// Package access_test uses the page as a screen reader does, and audits it with axe.
package access_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
