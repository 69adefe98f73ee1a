package words

import "encoding/xml"

// The library takes over a kilobyte for each dictionary in XML, so a long list of records
// cannot be given to it whole. It is given a piece at a time, and each is kept in a compact form.
const (
	// A piece ends with the entry that takes its cost past usualPieceCost.
	usualPieceCost = 1 << 20
	maxPieceCost   = 16 << 20
)

// These are the bytes that the library takes for XML, beyond those that it takes for any list.
const (
	xmlByteCost       = 8
	xmlAttributeCost  = 256
	xmlArrayCost      = 160
	xmlDictionaryCost = 1024
)

// piece is a stretch of an XML list, with the tags that make it a property list of its own.
type piece struct {
	opening, body, closing string
	// cutKey is the key of the array that it starts in the middle of, if it does.
	cutKey string
}

// xmlCutter cuts a list between its entries. Those are the members of the outermost container,
// and of any array that is a value of an outermost dictionary.
type xmlCutter struct {
	text   string
	pieces []piece
	// memory is the peak to expect from the file and the entries so far.
	memory int

	// open names the open elements, apart from <plist>.
	open []string
	// offset is where the last token ended, and keyStart is where the last outer key began.
	offset, keyStart int
	// arrayOpening is the text from that key to the start of its array's members.
	arrayOpening string
	// key is the text of the last outer key.
	key string

	// These describe the piece that has not ended yet.
	opening, cutKey string
	start, cost     int
}

// take is given each token that xmlCheck has accepted, and the offset of its end.
func (c *xmlCutter) take(token xml.Token, end int) error {
	start := c.offset
	c.offset = end
	if len(c.open) > 0 {
		c.cost += xmlByteCost * (end - start)
	}
	switch token := token.(type) {
	case xml.StartElement:
		if token.Name.Local != "plist" {
			c.openElement(token, start)
		}
	case xml.CharData:
		if len(c.open) == 2 && c.open[1] == "key" {
			c.key += string(token)
		}
	case xml.EndElement:
		if token.Name.Local != "plist" {
			c.closeElement()
		}
	}
	if c.memory > maxMemory || c.cost > maxPieceCost {
		return errTooMuchMemory
	}
	return nil
}

func (c *xmlCutter) openElement(element xml.StartElement, start int) {
	name := element.Name.Local
	c.open = append(c.open, name)
	c.cost += valueCost + xmlAttributeCost*len(element.Attr)
	switch name {
	case "array":
		c.cost += arrayCost + xmlArrayCost
	case "dict":
		c.cost += dictionaryCost + xmlDictionaryCost
	case "key":
		c.cost += extraKeyCost
	}
	switch {
	case len(c.open) == 1:
		c.start = start
	case len(c.open) == 2 && name == "key":
		c.keyStart = start
		c.key = ""
	case c.inWrappedArray():
		c.arrayOpening = c.text[c.keyStart:c.offset]
	}
}

func (c *xmlCutter) closeElement() {
	last := len(c.open) - 1
	name := c.open[last]
	c.open = c.open[:last]
	switch {
	case len(c.open) == 0:
		c.cut("", "")
	case name == "key":
		// A key stays with its value.
	case len(c.open) == 1 || c.inWrappedArray():
		c.endEntry()
	}
}

func (c *xmlCutter) inWrappedArray() bool {
	return len(c.open) == 2 && c.open[0] == "dict" && c.open[1] == "array"
}

func (c *xmlCutter) endEntry() {
	c.memory += wordCost
	if c.cost <= usualPieceCost {
		return
	}
	if c.inWrappedArray() {
		c.cut("</array></dict>", "<dict>"+c.arrayOpening)
		c.cutKey = c.key
	} else {
		c.cut("</"+c.open[0]+">", "<"+c.open[0]+">")
	}
}

func (c *xmlCutter) cut(closing, nextOpening string) {
	body := c.text[c.start:c.offset]
	c.pieces = append(c.pieces, piece{opening: c.opening, body: body, closing: closing, cutKey: c.cutKey})
	c.cutKey = ""
	c.opening = nextOpening
	c.start = c.offset
	c.cost = 0
	c.memory += 2 * len(nextOpening)
}
