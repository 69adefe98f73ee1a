package good

import "pocketarcade/internal/msg"

var leftOut = msg.New("good.test", "Only in a test")
