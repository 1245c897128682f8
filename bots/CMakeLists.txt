add_layer(bots engine search)
