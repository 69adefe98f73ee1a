//go:build js

package bridge

import "pocketarcade/internal/msg"

func (p Page) reload(carry []byte) error {
	refusal := p.host.Call("reload", toArray(carry)).String()
	if refusal != "" {
		return msg.Error("browser.cannot-carry",
			"the browser cannot keep what is unsaved across a reload: {reason}", refusal)
	}
	return nil
}

// Carried returns what the page's last load gave to Platform.Reload, or nil. It stays
// through further reloads of this tab, until DropCarried or the next Reload.
func (p Page) Carried() []byte {
	carried := p.host.Call("carried")
	if carried.IsNull() {
		return nil
	}
	return toBytes(carried)
}

// DropCarried forgets what was carried. Call it once that is safely stored.
func (p Page) DropCarried() { p.host.Call("dropCarried") }
