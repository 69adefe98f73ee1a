//go:build linux

// Package server_test tests the score server, and sharing scores and links through it.
package server_test

import (
	"os"
	"testing"

	"pocketarcade/e2e/harness"
)

func TestMain(m *testing.M) {
	if source := os.Getenv(baselineVariable); source != "" {
		panic(serveBaseline(source))
	}
	if os.Getenv(relayVariable) != "" {
		serveRelay()
	}
	harness.Main(m)
}
