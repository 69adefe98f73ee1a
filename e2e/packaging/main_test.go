//go:build linux

// Package packaging_test tests the packages, the size of the download, and the rules on other processors.
package packaging_test

import (
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	harness.Main(m)
}
