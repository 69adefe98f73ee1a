package shrink

import (
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Locate returns the traceback of a crash with each frame's function, file and line put back. The module is the
// one that crashed, as it was before [TrimSymbols]. The program must have run with GOTRACEBACK=system.
func Locate(module []byte, traceback string) (string, error) {
	s, err := readSymbols(module)
	if err != nil {
		return "", err
	}
	standIn := regexp.MustCompile(regexp.QuoteMeta(runtimeName+"()") + "|" + regexp.QuoteMeta(otherName+"()"))
	frame := regexp.MustCompile(`\?:0 .*pc=0x([0-9a-f]+)`)
	var located strings.Builder
	for line := range strings.Lines(traceback) {
		if standIn.MatchString(line) {
			continue
		}
		match := frame.FindStringSubmatch(line)
		if match != nil {
			address, _ := strconv.ParseInt(match[1], 16, 64) // describe copes with one that is too large.
			line = s.describe(address) + "\n"
		}
		located.WriteString(line)
	}
	return located.String(), nil
}

// describe names the call that returns to an address.
func (s *symbols) describe(address int64) string {
	number := address>>16 - firstFunction
	if number < 0 || number >= int64(len(s.functions)) {
		return fmt.Sprintf("%#x is not in this program", address)
	}
	f := s.functions[number]
	place := int(address&0xffff) - 1
	name := s.text(s.Names, f.Name)
	if f.Files == 0 {
		return name
	}
	const unitEntrySize = 4
	entry := s.Units.Start + unitEntrySize*(uint64(f.Unit)+uint64(s.valueAt(f.Files, place)))
	file := s.text(s.Files, binary.LittleEndian.Uint32(s.memory[entry:]))
	return fmt.Sprintf("%s\n\t%s:%d", name, file, s.valueAt(f.Lines, place))
}

// valueAt looks a place up in a PC table.
func (s *symbols) valueAt(table uint32, place int) int64 {
	value := int64(-1)
	for _, step := range s.steps(table) {
		value += step.change
		place -= step.places
		if place < 0 {
			break
		}
	}
	return value
}
