Package { #name : 'Streams' }
