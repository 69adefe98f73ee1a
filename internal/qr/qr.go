// Package qr makes QR codes.
package qr

import "github.com/yeqown/go-qrcode/v2"

// margin is the light border, in modules, that a scanner needs.
const margin = 4

// Code is a square of modules, with its margin.
type Code struct{ modules [][]bool }

// Encode makes the smallest code that holds some text.
func Encode(text string) (Code, error) {
	var drawn capture
	code, err := qrcode.NewWith(text, qrcode.WithErrorCorrectionLevel(qrcode.ErrorCorrectionLow), qrcode.WithEncodingMode(qrcode.EncModeByte))
	if err == nil {
		err = code.Save(&drawn)
	}
	return Code(drawn), err
}

// Size returns the modules along a side.
func (c Code) Size() int { return len(c.modules) + 2*margin }

// Dark is false for anything outside the code.
func (c Code) Dark(x, y int) bool {
	x, y = x-margin, y-margin
	return min(x, y) >= 0 && max(x, y) < len(c.modules) && c.modules[y][x]
}

type capture Code

func (c *capture) Write(matrix qrcode.Matrix) error {
	c.modules = matrix.Bitmap()
	return nil
}

func (*capture) Close() error { return nil }
