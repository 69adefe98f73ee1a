package words

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"pocketarcade/internal/msg"
)

// The library builds a whole property list in memory, with no limit on its depth or
// size. The checks in this file refuse a list that would overwhelm it.
const (
	maxNesting = 64
	// maxContainers allows a record for each of the most words that a list may have.
	maxContainers = 1 << 20
	// maxUnpackedSize bounds a binary list once every shared object has been copied,
	// counting objectSize for each object on top of its text.
	maxUnpackedSize = 8 * maxFileSize
	objectSize      = 24
)

var (
	errIncomplete = msg.Error("hangman.file.incomplete",
		"an incomplete property list: the file stops part of the way through")
	errNotPropertyList = msg.Error("hangman.file.not-a-property-list",
		"XML or HTML, but not a property list; save the words one to a line instead")
	errUnpacksTooLarge = msg.Error("hangman.file.unpacks-too-large",
		"a property list that unpacks to far more than the 32 MiB limit")
)

// checkXML also refuses words that the library would pass over in silence: those
// outside any <string>, and those after the end of the list.
func checkXML(text string) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	var check xmlCheck
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && check.lists > 0 {
			return nil
		}
		if err != nil {
			return explainXMLError(err)
		}
		line, _ := decoder.InputPos()
		if err := check.take(token, line); err != nil {
			return err
		}
	}
}

func explainXMLError(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	if !ok || strings.HasPrefix(syntax.Msg, "unexpected EOF") {
		return errIncomplete
	}
	return faultAt(syntax.Line, msg.Verbatim(fmt.Sprintf("%.100s", syntax.Msg)))
}

func faultAt(line int, fault msg.Message) error {
	number := strconv.Itoa(line) // which takes no comma
	return msg.Error("hangman.file.at-line", "line {line} of the property list: {fault}", number, fault)
}

// xmlCheck follows the elements of an XML property list.
type xmlCheck struct {
	// depth counts the open elements, and lists counts the outermost ones. Neither
	// counts <plist>.
	depth, lists int
	containers   int
	inPlist      bool
	// inText is true inside an element that holds text, such as <string>.
	inText bool
}

func (c *xmlCheck) take(token xml.Token, line int) error {
	switch token := token.(type) {
	case xml.StartElement:
		return c.open(token.Name.Local, line)
	case xml.EndElement:
		if token.Name.Local == "plist" && c.lists == 0 {
			return errNoList
		}
		c.depth = max(0, c.depth-1)
		c.inText = false
	case xml.CharData:
		if !c.inText && trim(string(token)) != "" {
			text := fmt.Sprintf("%.20q", trim(string(token)))
			return faultAt(line, msg.New("hangman.file.stray-text", "{text} is outside any <string>", text))
		}
	}
	return nil
}

func (c *xmlCheck) open(name string, line int) error {
	isContainer := name == "array" || name == "dict"
	outermost := c.depth == 0
	switch {
	case outermost && c.lists > 0:
		return faultAt(line, msg.New("hangman.file.after-the-end", "more follows the end of the list"))
	case outermost && !c.inPlist && name == "plist":
		c.inPlist = true
		return nil
	case outermost && !isContainer && c.inPlist:
		return errNoList
	case outermost && !isContainer:
		return errNotPropertyList
	case c.inText || name == "plist":
		tag := fmt.Sprintf("<%.20s>", name)
		return faultAt(line, msg.New("hangman.file.stray-tag", "{tag} where a value should be", tag))
	case c.depth > maxNesting:
		return faultAt(line, msg.New("hangman.file.too-deep", "nested more than {depth} deep", maxNesting))
	case c.containers > maxContainers:
		return errUnpacksTooLarge
	}
	if outermost {
		c.lists++
	}
	if isContainer {
		c.containers++
	}
	c.depth++
	c.inText = !isContainer
	return nil
}

// binaryCheck measures a binary property list. Its containers refer to their
// contents by number, so a small file can repeat an object endlessly or hold itself.
type binaryCheck struct {
	data []byte
	// offsets is the table that says where each numbered object starts in data.
	offsets                   []byte
	offsetSize, referenceSize uint64
	unpackedSize              uint64
	containers                int
}

// checkBinary panics if the file points outside itself.
func checkBinary(data []byte) error {
	const trailerSize = 32
	if len(data) < len(binaryMark)+trailerSize {
		return errIncomplete
	}
	trailer := data[len(data)-trailerSize:]
	check := binaryCheck{
		data:          data,
		offsets:       data[bigEndian(trailer[24:32]):],
		offsetSize:    uint64(trailer[6]),
		referenceSize: uint64(trailer[7]),
	}
	if min(check.offsetSize, check.referenceSize) < 1 || max(check.offsetSize, check.referenceSize) > 8 {
		return errDamaged
	}
	return check.measure(bigEndian(trailer[16:24]), 0)
}

// measure adds up an object and all that it refers to.
func (c *binaryCheck) measure(number uint64, depth int) error {
	const typeUTF16, typeArray, typeDictionary = 0x6, 0xa, 0xd
	offset := bigEndian(c.offsets[number*c.offsetSize:][:c.offsetSize])
	// The first byte holds a type and a count. A larger count follows as an integer.
	objectType := c.data[offset] >> 4
	count := uint64(c.data[offset] & 0xf)
	body := c.data[offset+1:]
	if count == 0xf {
		end := 1 + 1<<(body[0]&0xf)
		count = bigEndian(body[1:end])
		body = body[end:]
	}
	if count > uint64(len(c.data)) {
		return errDamaged
	}
	if objectType == typeDictionary || objectType == typeUTF16 {
		count *= 2
	}
	c.unpackedSize += objectSize + count
	if depth > maxNesting || c.unpackedSize > maxUnpackedSize || c.containers > maxContainers {
		return errUnpacksTooLarge
	}
	if objectType != typeArray && objectType != typeDictionary {
		return nil
	}
	c.containers++
	for i := range count {
		child := bigEndian(body[i*c.referenceSize:][:c.referenceSize])
		if err := c.measure(child, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func bigEndian(bytes []byte) uint64 {
	var number uint64
	for _, b := range bytes {
		number = number<<8 | uint64(b)
	}
	return number
}
