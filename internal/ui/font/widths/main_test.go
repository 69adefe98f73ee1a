package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheCommittedTableIsTheFonts(t *testing.T) {
	want, err := table()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../widths.go"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("run go generate ./internal/ui (%v)", err)
	}
}
