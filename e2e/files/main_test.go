//go:build linux

// Package files_test tests bringing files and word lists to the page, and saving files from it.
package files_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
