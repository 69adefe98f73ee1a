package pages

import (
	"fmt"
	"html/template"
	"strings"

	"pocketarcade/internal/front/picture"
	"pocketarcade/internal/qr"
	"pocketarcade/internal/ui"
)

// PlayerIcon returns a sprite that is about 40 units across as SVG. It needs no escaping, since it is our own
// art and has no text.
func PlayerIcon(sprite *ui.Sprite) template.HTML { return template.HTML(picture.SVG(sprite, 46)) }

// Invitation tells the people in a room how to join in.
type Invitation struct {
	// Address is for typing. It is empty if there is none that other devices can open.
	Address string
	// Code is a QR code, as SVG.
	Code template.HTML
}

// NewInvitation returns one that shows an address, and has a link in its code.
func NewInvitation(address, link string) (Invitation, error) {
	code, err := qr.Encode(link)
	if err != nil {
		return Invitation{}, err
	}
	var modules strings.Builder
	for y := range code.Size() {
		for x := range code.Size() {
			if code.Dark(x, y) {
				fmt.Fprintf(&modules, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	const format = `<svg viewBox="0 0 %[1]d %[1]d" aria-hidden="true" shape-rendering="crispEdges">` +
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="%[2]s"/></svg>`
	return Invitation{
		Address: strings.TrimPrefix(address, "http://"),
		Code:    template.HTML(fmt.Sprintf(format, code.Size(), modules.String())),
	}, nil
}
