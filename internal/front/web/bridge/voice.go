//go:build js

package bridge

import "syscall/js"

// voice is the browser's own speech. page/voice.js is the other half.
type voice struct{ page js.Value }

func (v voice) CanSay(language string) bool { return v.page.Call("canSay", language).Bool() }

func (v voice) Say(text, language string, volume float64) { v.page.Call("say", text, language, volume) }
