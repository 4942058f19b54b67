Package { #name : 'JavaScript' }
