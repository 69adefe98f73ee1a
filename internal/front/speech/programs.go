package speech

import (
	"encoding/base64"
	"fmt"
	"runtime"
	"strconv"
	"strings"
)

func systemProgram() program {
	switch runtime.GOOS {
	case "darwin":
		return program{list: []string{"say", "-v", "?"}, read: readSay, say: withSay}
	case "windows":
		return program{list: powerShell(listVoices), read: readPowerShell, say: withPowerShell}
	default:
		return program{list: []string{"espeak-ng", "--voices"}, read: readESpeak, say: withESpeak}
	}
}

// readESpeak reads a line such as "2  en-gb  --/M  English_(Great_Britain)  gmw/en  (en 2)".
func readESpeak(line string) (voice, language string) {
	fields := strings.Fields(line)
	if len(fields) < 5 || fields[0] == "Pty" {
		return "", ""
	}
	// Given a language alone, the program picks its usual voice.
	language, _, _ = strings.Cut(fields[1], "-")
	return language, language
}

func withESpeak(voice, text string, volume float64) (command []string, input string) {
	return []string{"espeak-ng", "-v", voice, "-b", "1", "-s", "140", "-a", percent(volume), "--stdin"}, text
}

// readSay reads a line such as "Anna  de_DE  # Hallo". The voices that are jokes are all American.
func readSay(line string) (voice, language string) {
	described, _, _ := strings.Cut(line, "#")
	fields := strings.Fields(described)
	if len(fields) < 2 {
		return "", ""
	}
	last := len(fields) - 1
	voice = strings.Join(fields[:last], " ")
	if fields[last] == "en_US" && voice != "Samantha" {
		return "", ""
	}
	return voice, strings.ReplaceAll(fields[last], "_", "-")
}

// withSay takes square brackets out of the text, because say finds commands between them.
func withSay(voice, text string, volume float64) (command []string, input string) {
	text = strings.NewReplacer("[", " ", "]", " ").Replace(text)
	return []string{"say", "-v", voice, "-f", "-"}, fmt.Sprintf("[[volm %.2f]] %s", volume, text)
}

const (
	newSynthesizer = `Add-Type -AssemblyName System.Speech; $s = New-Object Speech.Synthesis.SpeechSynthesizer; `
	listVoices     = `$s.GetInstalledVoices() | ForEach-Object { $_.VoiceInfo.Culture.Name }`
	// speakInput takes three lines. The text is in base64, so that no code page can change it.
	speakInput = `$s.SelectVoiceByHints('NotSet', 'NotSet', 0, [Console]::ReadLine()); ` +
		`$s.Volume = [Console]::ReadLine(); ` +
		`$s.Speak([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String([Console]::ReadLine())))`
)

func powerShell(script string) []string {
	return []string{"powershell.exe", "-NoProfile", "-NonInteractive", "-Command", newSynthesizer + script}
}

// readPowerShell reads a line such as "en-GB", which is enough to choose a voice by.
func readPowerShell(line string) (voice, language string) { return line, line }

func withPowerShell(voice, text string, volume float64) (command []string, input string) {
	lines := []string{voice, percent(volume), base64.StdEncoding.EncodeToString([]byte(text)), ""}
	return powerShell(speakInput), strings.Join(lines, "\n")
}

func percent(fraction float64) string { return strconv.Itoa(int(100 * fraction)) }
