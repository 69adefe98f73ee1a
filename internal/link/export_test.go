package link

var Pack = pack
