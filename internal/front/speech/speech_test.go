package speech

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"pocketarcade/internal/must"
)

func TestEachLanguageGetsAPlainVoice(t *testing.T) {
	mac := "Albert  en_US  # Hello\nEddy (German (Germany)) de_DE  # Hallo\nSamantha  en_US  # Hello\n"
	if got := fmt.Sprint(program{read: readSay}.voicesIn(mac)); got != "map[de:Eddy (German (Germany)) en:Samantha]" {
		t.Error(got)
	}
	got := fmt.Sprint(program{read: readPowerShell}.voicesIn("en-GB\r\npl-PL\r\n"))
	if got != "map[en:en-GB pl:pl-PL]" {
		t.Error(got)
	}
}

func TestAWordReachesTheProgramAsTextAndNeverAsAnArgument(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the stand-in is for espeak-ng")
	}
	const word = "-w $(x); 'кіт'"
	const standIn = `#!/bin/sh
[ "$1" = --voices ] && echo ' 5  uk  --/M  Ukrainian  zle/uk' && exit
{ echo "$@"; cat; } > "$0.part" && mv "$0.part" "$0.heard"
`
	path := filepath.Join(t.TempDir(), "espeak-ng")
	must.Do(t, os.WriteFile(path, []byte(standIn), 0o700))
	t.Setenv("PATH", filepath.Dir(path)+":"+os.Getenv("PATH"))
	listed := make(chan struct{})
	voice := New(func() { close(listed) })
	voice.CanSay("uk")
	<-listed
	if !voice.CanSay("uk") || voice.CanSay("fr") || voice.CanSay("") {
		t.Fatal("it has the wrong languages")
	}
	voice.Say(word, "uk", 0.5)
	var heard []byte
	for tries := 0; heard == nil && tries < 3000; tries++ {
		time.Sleep(10 * time.Millisecond)
		heard, _ = os.ReadFile(path + ".heard")
	}
	if string(heard) != "-v uk -b 1 -s 140 -a 50 --stdin\n"+word {
		t.Errorf("it was given %q", heard)
	}
}
