package words

import (
	"runtime"

	"howett.net/plist"
)

const binaryMark = "bplist00"

func (c *collector) readBinaryPropertyList(data []byte) error {
	root, err := decodeBinary(data)
	if err != nil {
		return err
	}
	root = withObjects(root)
	// Nearly all that the library built is garbage by now, and the words can have its memory.
	runtime.GC()
	return c.readValue(root)
}

func decodeBinary(data []byte) (root any, err error) {
	// An offset that points outside the file makes the check or the library panic.
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	if err := checkBinary(data); err != nil {
		return nil, err
	}
	_, err = plist.Unmarshal(data, &root)
	if err != nil {
		return nil, errDamaged
	}
	return root, nil
}

// These are the types of object that cost more than their place in a container.
const (
	typeDate       = 0x3
	typeData       = 0x4
	typeASCII      = 0x5
	typeUTF16      = 0x6
	typeArray      = 0xa
	typeDictionary = 0xd
)

const (
	// fileCopies counts the file itself, and the library's copy as it grows.
	fileCopies = 3
	// slotCost is for each line of the table of objects, whether or not the list uses it.
	slotCost = 16
	// A place in a dictionary costs less than valueCost, because the map has room for it already.
	keyCost        = 32
	keyedValueCost = 48
	// wideValueCost is added for a date or data, which take more room than a string.
	wideValueCost = 16
	// These are for each character of UTF-16. A long text leaves garbage as it is decoded.
	shortUTF16Cost   = 6
	longUTF16Cost    = 24
	shortUTF16Length = 64
	// spellingCopies counts the copies that are made of a word's letters on the way to the packed list.
	spellingCopies = 2
	// maxUnpackedText bounds the time that is spent on text which a list uses again and again.
	maxUnpackedText = 8 * maxFileSize
)

// binaryCheck measures a binary property list. Its containers refer to their
// contents by number, so a small file can repeat an object endlessly or hold itself.
type binaryCheck struct {
	data []byte
	// offsets is the table that says where each numbered object starts in data.
	offsets                   []byte
	offsetSize, referenceSize uint64
	// libraryMemory is needed while the library works, and wordMemory after that.
	libraryMemory, wordMemory uint64
	unpackedText              uint64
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
	objects := bigEndian(trailer[8:16])
	if objects > uint64(len(data)) {
		return errDamaged
	}
	check.libraryMemory = fileCopies*uint64(len(data)) + slotCost*objects
	check.wordMemory = (fileCopies + spellingCopies) * uint64(len(data))
	return check.measure(bigEndian(trailer[16:24]), valueCost, 0)
}

// measure adds up an object and all that it refers to. placeCost is for its place in its container.
func (c *binaryCheck) measure(number, placeCost uint64, depth int) error {
	objectType, count, body := c.object(number)
	if count > uint64(len(c.data)) {
		return errDamaged
	}
	c.libraryMemory += placeCost
	c.charge(objectType, count, depth)
	if depth > maxNesting || max(c.libraryMemory, c.wordMemory) > maxMemory || c.unpackedText > maxUnpackedText {
		return errTooMuchMemory
	}
	switch objectType {
	case typeArray:
		return c.measureEach(body, count, valueCost, depth+1)
	case typeDictionary:
		if err := c.measureEach(body, count, keyCost, depth+1); err != nil {
			return err
		}
		return c.measureEach(body[count*c.referenceSize:], count, keyedValueCost, depth+1)
	default:
		return nil
	}
}

func (c *binaryCheck) measureEach(references []byte, count, placeCost uint64, depth int) error {
	for i := range count {
		number := bigEndian(references[i*c.referenceSize:][:c.referenceSize])
		if err := c.measure(number, placeCost, depth); err != nil {
			return err
		}
	}
	return nil
}

// charge adds what an object takes, apart from the objects in it.
func (c *binaryCheck) charge(objectType byte, count uint64, depth int) {
	switch objectType {
	case typeDate, typeData:
		c.libraryMemory += wideValueCost
	case typeASCII:
		c.unpackedText += count // The library does not copy it.
	case typeUTF16:
		if count <= shortUTF16Length {
			c.libraryMemory += shortUTF16Cost * count
		} else {
			c.libraryMemory += longUTF16Cost * count
		}
	case typeArray:
		c.libraryMemory += arrayCost
		if depth <= 1 {
			c.wordMemory += wordCost * count
		}
	case typeDictionary:
		c.libraryMemory += dictionaryCost
		if count > smallDictionaryKeys {
			c.libraryMemory += extraKeyCost * count
		}
		if depth == 0 {
			c.wordMemory += wordCost * count
		}
	}
}

// object finds an object by its number. Its first byte holds a type and a count, and a
// larger count follows as an integer.
func (c *binaryCheck) object(number uint64) (objectType byte, count uint64, body []byte) {
	offset := bigEndian(c.offsets[number*c.offsetSize:][:c.offsetSize])
	objectType = c.data[offset] >> 4
	count = uint64(c.data[offset] & 0xf)
	body = c.data[offset+1:]
	if count == 0xf {
		end := 1 + 1<<(body[0]&0xf)
		count = bigEndian(body[1:end])
		body = body[end:]
	}
	return objectType, count, body
}

func bigEndian(bytes []byte) uint64 {
	var number uint64
	for _, b := range bytes {
		number = number<<8 | uint64(b)
	}
	return number
}
