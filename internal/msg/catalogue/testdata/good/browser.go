//go:build js

package good

import "pocketarcade/internal/msg"

var browser = msg.New("good.browser", "Reload")
