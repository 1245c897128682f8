add_layer(bots engine eval search)
