Package { #name : 'Host' }
