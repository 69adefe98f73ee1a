// Package qr makes QR codes.
package qr

import (
	"errors"

	"rsc.io/qr/coding"
)

// margin is the light border, in modules, that a scanner needs.
const margin = 4

// Code is a square of modules, with its margin.
type Code struct{ code *coding.Code }

// Encode makes the smallest code that holds some text.
func Encode(text string) (Code, error) {
	data := coding.String(text)
	for version := coding.Version(coding.MinVersion); version <= coding.MaxVersion; version++ {
		if data.Bits(version) > 8*version.DataBytes(coding.L) {
			continue
		}
		plan, err := coding.NewPlan(version, coding.L, 0)
		if err != nil {
			return Code{}, err
		}
		code, err := plan.Encode(data)
		return Code{code}, err
	}
	return Code{}, errors.New("too long for a QR code")
}

// Size returns the modules along a side.
func (c Code) Size() int { return c.code.Size + 2*margin }

// Dark is false for anything outside the code.
func (c Code) Dark(x, y int) bool { return c.code.Black(x-margin, y-margin) }
